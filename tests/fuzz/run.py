"""Fuzz one reader with coverage guidance. It needs `pip install atheris`.

python tests/fuzz/run.py settings|record|trace|frames [SECONDS]
"""

import sys
import tempfile
from pathlib import Path

import atheris

sys.path.insert(0, str(Path(__file__).parents[1]))
with atheris.instrument_imports(include=["ratscrew", "slapstation", "slaplab", "vcd", "tomlkit"]):
    from support.readers import READERS

read, sample = READERS[sys.argv[1]]
corpus = Path(tempfile.mkdtemp(prefix="corpus-"))
(corpus / "sample").write_bytes(sample)
limits = [f"-max_total_time={[*sys.argv, 600][2]}", "-timeout=5", "-rss_limit_mb=1000", "-max_len=4096"]
atheris.Setup([sys.argv[0], str(corpus), *limits], read)
atheris.Fuzz()

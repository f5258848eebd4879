"""Sound effects and music. The lab's studio synthesises them into files, and `speaker` plays those."""

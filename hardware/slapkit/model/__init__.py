"""Every form as solids, in millimetres, with z up. Cuts, pictures, lists and checks come from here."""

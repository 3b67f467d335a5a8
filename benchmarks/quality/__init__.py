"""The quality of ranking, packing, page text and fact checks, measured on public judged data."""

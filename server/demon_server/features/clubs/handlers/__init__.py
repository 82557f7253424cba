"""The requests about clubs, in a file for each subject. `routes.py` lists them."""

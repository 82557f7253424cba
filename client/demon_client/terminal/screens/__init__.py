"""The screens, and the widgets and text around the board."""

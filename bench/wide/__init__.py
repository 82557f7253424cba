"""Every feature, timed through the interface that its users call, at two sizes."""

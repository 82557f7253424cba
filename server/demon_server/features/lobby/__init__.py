"""Opening, finding, joining and leaving race tables."""

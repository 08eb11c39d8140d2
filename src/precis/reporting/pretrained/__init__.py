"""A pre-trained model's page."""

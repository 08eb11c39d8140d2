"""Infrastructure shared by all packages: errors, artifact paths, storage and process setup."""

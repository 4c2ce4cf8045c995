"""What is kept on disk: saves, replays and settings."""

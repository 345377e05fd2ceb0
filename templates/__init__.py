"""Every sentence and page that teaches."""

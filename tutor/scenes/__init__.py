"""Records to scenes, and scenes to shapes. Nothing here needs Pillow."""

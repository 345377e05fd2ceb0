"""A scene as one list of shapes, which every back end paints alike."""

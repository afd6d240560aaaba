"""The instruments of the music. Each adds its own release to the length that it is asked for."""

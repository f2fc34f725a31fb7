"""What takes minutes, days or months."""

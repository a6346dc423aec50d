"""The draws that make a cast, with their exact chances and their extremes."""

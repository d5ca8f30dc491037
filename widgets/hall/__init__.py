"""Tables at which people play each other from their own devices, in a class or on a game night."""

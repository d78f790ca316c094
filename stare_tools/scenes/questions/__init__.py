"""Questions: small programs that run on a proved scene and compute their own answers."""

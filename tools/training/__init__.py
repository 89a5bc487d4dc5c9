"""The trainers of the fair players' networks. Each is native code, since it plays so many games."""

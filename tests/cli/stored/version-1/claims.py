from theorems import Claim, constant, real

t = real("t", above=0)
means = Claim("means", constant("c", 3) * t <= 1 + t**2)

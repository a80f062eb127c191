"""A compiled lesson, as plain data: the contract between the compiler and the players. It is no promise to users."""

"""What drivers most often say to a beginner, word for word, so that it can be translated."""

from runner.source.messages import Message

_MESA = [
    Message("syntax error, unexpected {found}, expecting ',' or ';'"),
    Message("syntax error, unexpected {found}, expecting ')' or ','"),
    Message("syntax error, unexpected {found}, expecting {wanted}"),
    Message("syntax error, unexpected end of file"),
    Message("syntax error, unexpected {found}"),
    Message("`{name}' undeclared"),
    Message("`{name}' redeclared"),
    Message("no function with name '{name}'"),
    Message("no matching function for call to `{call}'"),
    Message("initializer of type {given} cannot be assigned to variable of type {wanted}"),
    Message("value of type {given} cannot be assigned to variable of type {wanted}"),
    Message("could not implicitly convert operands to arithmetic operator"),
    Message("could not implicitly convert operands to relational operator"),
    Message("operands to arithmetic operators must be numeric"),
    Message("vector size mismatch for arithmetic operator"),
    Message("size mismatch for matrix multiplication"),
    Message("too few components to construct `{type}'"),
    Message("too many parameters to `{type}' constructor"),
    Message("invalid swizzle / mask `{swizzle}'"),
    Message("assignment to read-only variable '{name}'"),
    Message("No precision specified in this scope for type `{type}'"),
    Message("`return' with wrong type {given}, in function `{name}' returning {wanted}"),
    Message("function `{name}' has non-void return type {type}, but no return statement"),
    Message("if-statement condition must be scalar boolean"),
    Message("{stage} shader lacks `main'"),
]
_ANGLE = [
    Message("'{found}' : syntax error"),
    Message("'{name}' : undeclared identifier"),
    Message("'{name}' : redefinition"),
    Message("'{name}' : no matching overloaded function found"),
    Message("'{operator}' : cannot convert from '{given}' to '{wanted}'"),
    Message("'{operator}' : dimension mismatch"),
    Message("'constructor' : not enough data provided for construction"),
    Message("'constructor' : too many arguments"),
    Message("'{swizzle}' : vector field selection out of range"),
    Message("'' : No precision specified for ({type})"),
]
DRIVER_PHRASES = [*_MESA, *_ANGLE]

"""The lesson format as frozen pydantic models. The JSON Schema and the reference are made from them."""

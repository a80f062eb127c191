"""A lesson as a web page, a course as a site, and that page's player driven in a real browser."""

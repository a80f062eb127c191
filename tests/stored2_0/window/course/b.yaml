title: Second
geometry: quad
color: red
article: b.md

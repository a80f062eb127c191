title: First

"""What a lesson's files hold: meshes, pictures and prose. Nothing here knows of expressions or of OpenGL."""

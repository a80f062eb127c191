"""What a lesson draws, pass by pass and object by object, before any driver is asked."""

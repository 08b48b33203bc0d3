"""Players from files, on the laptop. Each runs in a process of its own."""

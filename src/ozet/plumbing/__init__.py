"""What any program needs: whole files, progress, processes, format versions."""

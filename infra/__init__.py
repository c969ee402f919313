"""Where things run: settings, storage, Ray, MLflow and model runtimes."""

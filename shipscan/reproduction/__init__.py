"""Rebuilding the tables of the OSCD-Net and Argo papers. `flows.reproduce` runs these steps as a Prefect flow."""

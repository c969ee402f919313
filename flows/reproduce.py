"""The flow behind `make reproduce`: one task, and one MLflow run, for each row of a paper's tables."""

from flows.pipelines import JobOptions
from flows.prefect_setup import create_task, flow, publish_table
from shipscan.reproduction import rows, tables
from shipscan.reproduction.options import ReproduceOptions

_prepare_dataset = create_task("ingest")(rows.prepare_dataset)


@flow(name="reproduce")
def reproduce_flow(data: str, out: str, options: JobOptions = None) -> str:
    """Train and score each row on `data`, write the tables to the directory `out`, and return them as Markdown.

    `options` are the fields of `ReproduceOptions`. Repeating a call skips the finished rows and resumes the next.
    """
    reproduce_options = ReproduceOptions.validate_values(options or {})
    output = tables.reserve_output_directory(out)
    reproduction = rows.Reproduction.open(_prepare_dataset(data, output.url), output.url, reproduce_options)
    results = [create_task(name)(reproduction.run_row)(name) for name in reproduction.list_row_names()]
    markdown = tables.format_tables(reproduction, results)
    tables.write_tables(output, markdown, results)
    publish_table("reproduce", {result["name"]: result["model"] for result in results}, markdown)
    return markdown

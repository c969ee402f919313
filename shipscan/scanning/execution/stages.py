"""The pipeline of a scan. Workers write the results, and the driver receives only each block's status."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from operator import attrgetter

from infra.runtime.workers import Failure, call_isolated
from shipscan.execution.executor import Executor
from shipscan.execution.pipeline import Pipeline, Stage
from shipscan.options import RunOptions
from shipscan.scanning.execution.arrow_codec import decode_blocks, encode_blocks
from shipscan.scanning.job import Block, ScanJob
from shipscan.scanning.pipeline import Scanner
from shipscan_scenes.scene import Source

BlockMethod = Callable[[Scanner, Block], list[Block]]


def _plan_or_scan_scene(scanner: Scanner, scene_block: Block) -> list[Block]:
    """Split a scene into blocks. A scene of one block is also processed now, while its files are open."""
    blocks = scanner.plan_blocks(scene_block)
    return scanner.detect_and_classify(blocks[0]) if len(blocks) == 1 else blocks


def _scan_block(scanner: Scanner, block: Block) -> list[Block]:
    [processed_block] = scanner.detect_and_classify(block)
    return scanner.merge_and_store(processed_block)


def _call_on_block(method: BlockMethod, scanner: Scanner, block: Block) -> list[Block]:
    result = call_isolated(block.source.id, method, scanner, block)
    return [block._replace(loaded=(), failure=result.reason)] if isinstance(result, Failure) else result


def _create_stage(name: str, method: BlockMethod, uses_gpu: bool = False) -> Stage:
    return Stage(name, partial(_call_on_block, method), uses_gpu)


# A CPU worker reads its own pixels, because transferring them costs about as much as reading them.
_CPU_STAGES = (_create_stage("PlanBlocks", _plan_or_scan_scene), _create_stage("ScanBlocks", _scan_block))
_GPU_STAGES = (
    _create_stage("PlanBlocks", Scanner.plan_blocks),
    _create_stage("ReadAndMask", Scanner.read_and_mask),
    _create_stage("DetectAndClassify", Scanner.detect_and_classify, uses_gpu=True),
    _create_stage("MergeAndStore", Scanner.merge_and_store),
)


def create_executor(job: ScanJob, sources: Sequence[Source], options: RunOptions) -> Executor:
    return Executor(options, [job.out, *(file.url for source in sources for file in source.files)])


def build_pipeline(job: ScanJob, executor: Executor) -> Pipeline:
    job = replace(job, models={role: executor.share_model(model) for role, model in job.models.items()})
    stages = _GPU_STAGES if executor.has_gpu_workers() else _CPU_STAGES
    return Pipeline(partial(Scanner, job), stages, attrgetter("is_finished"), encode_blocks, decode_blocks)


def scan(job: ScanJob, sources: Sequence[Source], options: RunOptions) -> Iterator[Block]:
    """Scan `sources`, and yield each block when it finishes."""
    with create_executor(job, sources, options) as executor:
        yield from executor.run(build_pipeline(job, executor), [Block(source) for source in sources])

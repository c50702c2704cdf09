# Each `as` marks a name as exported. The table in __init__.py must list the same ones.
# ruff: noqa: I001
from forge_agent.agents.extensions import Extension as Extension
from forge_agent.agents.folder.cases import Case as Case
from forge_agent.agents.folder.load import AgentFolder as AgentFolder, load_agent as load_agent
from forge_agent.agents.grants import GrantsPending as GrantsPending
from forge_agent.agents.harness.model import open_model as open_model
from forge_agent.agents.host import Grant as Grant, Host as Host
from forge_agent.agents.launch import open_agent as open_agent, to_agent_config as to_agent_config
from forge_agent.agents.mcp_server import (
    McpEndpoint as McpEndpoint,
    mcp_server as mcp_server,
    serve_http as serve_http,
)
from forge_agent.backbone.blueprint import (
    AgentBlueprint as AgentBlueprint,
    BlueprintError as BlueprintError,
    ToolCollectionName as ToolCollectionName,
    agent_blueprint_schema as agent_blueprint_schema,
    deserialize_blueprint as deserialize_blueprint,
    serialize_blueprint as serialize_blueprint,
    try_validate_blueprint as try_validate_blueprint,
    validate_blueprint as validate_blueprint,
)
from forge_agent.backbone.flags import (
    FLAG_TABLE as FLAG_TABLE,
    FlagError as FlagError,
    FlagReader as FlagReader,
    Flags as Flags,
    FlagSpec as FlagSpec,
    SmithyConfig as SmithyConfig,
    SmithyFlagName as SmithyFlagName,
    read_flags as read_flags,
)
from forge_agent.backbone.knowledge import (
    Guide as Guide,
    GuideManifestEntry as GuideManifestEntry,
    KnowledgeError as KnowledgeError,
    KnowledgeManifest as KnowledgeManifest,
    KnowledgePack as KnowledgePack,
    load_knowledge as load_knowledge,
)
from forge_agent.backbone.ledger import (
    LedgerEntry as LedgerEntry,
    LedgerSummary as LedgerSummary,
    ToolEvent as ToolEvent,
    ToolLedger as ToolLedger,
    ToolTally as ToolTally,
)
from forge_agent.backbone.merge import AgentSpec as AgentSpec, define_agent as define_agent
from forge_agent.backbone.profiles import (
    PROFILE_NAMES as PROFILE_NAMES,
    PROFILES as PROFILES,
    AgentProfile as AgentProfile,
    ProfileName as ProfileName,
    get_profile as get_profile,
    is_profile_name as is_profile_name,
)
from forge_agent.backbone.transcript import (
    DEFAULT_SANITIZE_OPTIONS as DEFAULT_SANITIZE_OPTIONS,
    DEFAULT_VISITORS as DEFAULT_VISITORS,
    BlockVisitor as BlockVisitor,
    RenderBlock as RenderBlock,
    RenderBlockKind as RenderBlockKind,
    RenderRole as RenderRole,
    RenderTranscript as RenderTranscript,
    RenderTurn as RenderTurn,
    SanitizeOptions as SanitizeOptions,
    TranscriptModel as TranscriptModel,
    VisitContext as VisitContext,
    VisitorTable as VisitorTable,
    format_transcript as format_transcript,
)
from forge_agent.backbone.view import ConsoleForgeView as ConsoleForgeView, ForgeView as ForgeView
from forge_agent.builder.build import Built as Built, build_agent as build_agent
from forge_agent.builder.no_model.forge import (
    Forge as Forge,
    ForgeOptions as ForgeOptions,
    InterviewAnswers as InterviewAnswers,
    InterviewKey as InterviewKey,
    create_forge as create_forge,
)
from forge_agent.builder.options import BuildOptions as BuildOptions
from forge_agent.builder.plain_interview import interview_agent as interview_agent
from forge_agent.builder.proof import CaseResult as CaseResult, Proof as Proof
from forge_agent.core.approval import (
    Answer as Answer,
    Question as Question,
    pause_for_approval as pause_for_approval,
)
from forge_agent.core.config import Config as Config
from forge_agent.core.errors import (
    Denied as Denied,
    ModelError as ModelError,
    ModelUnavailable as ModelUnavailable,
    Paused as Paused,
    SmithyError as SmithyError,
    ToolError as ToolError,
    UsageError as UsageError,
)
from forge_agent.core.events import (
    CallCounted as CallCounted,
    CaseFinished as CaseFinished,
    Compacted as Compacted,
    Configured as Configured,
    Corrected as Corrected,
    Ended as Ended,
    Event as Event,
    FileChanged as FileChanged,
    FileSeen as FileSeen,
    ModelCalled as ModelCalled,
    Nested as Nested,
    Notice as Notice,
    Replied as Replied,
    Resumed as Resumed,
    Spent as Spent,
    SubagentCallFailed as SubagentCallFailed,
    SubagentPaused as SubagentPaused,
    Submitted as Submitted,
    TextStreamed as TextStreamed,
    ToolFinished as ToolFinished,
    ToolStarted as ToolStarted,
    ToolWaiting as ToolWaiting,
)
from forge_agent.core.findings import Finding as Finding, Invalid as Invalid
from forge_agent.core.memory import (
    FileMemory as FileMemory,
    MemoryOwner as MemoryOwner,
    MemoryStore as MemoryStore,
)
from forge_agent.core.pictures import picture as picture
from forge_agent.core.redaction import (
    Secrets as Secrets,
    find_secrets as find_secrets,
    redact as redact,
    without_secrets as without_secrets,
)
from forge_agent.core.tool import Call as Call, Tool as Tool, ToolBox as ToolBox
from forge_agent.core.turns import (
    AssistantTurn as AssistantTurn,
    Block as Block,
    CommandBlock as CommandBlock,
    DateBlock as DateBlock,
    ImageBlock as ImageBlock,
    ProviderBlock as ProviderBlock,
    TextBlock as TextBlock,
    ThinkingBlock as ThinkingBlock,
    ToolCallBlock as ToolCallBlock,
    ToolResultBlock as ToolResultBlock,
    ToolTurn as ToolTurn,
    Turn as Turn,
    UserTurn as UserTurn,
)
from forge_agent.core.usage import Usage as Usage
from forge_agent.evaluation.cases import run_cases as run_cases
from forge_agent.evaluation.results import EvalOptions as EvalOptions, EvalResult as EvalResult
from forge_agent.exchange.export import export_agent as export_agent
from forge_agent.exchange.importing import ImportResult as ImportResult, import_agents as import_agents
from forge_agent.exchange.request import Export as Export
from forge_agent.gate.gate import Verdict as Verdict, check_agent as check_agent
from forge_agent.gateway.model import (
    Model as Model,
    ModelOptions as ModelOptions,
    Request as Request,
    WrapperModel as WrapperModel,
)
from forge_agent.runtime.agent import Agent as Agent, create_agent as create_agent
from forge_agent.runtime.config import AgentConfig as AgentConfig
from forge_agent.runtime.log import RunLog as RunLog
from forge_agent.runtime.reducer import (
    RunSnapshot as RunSnapshot,
    WaitingCall as WaitingCall,
    replay as replay,
)
from forge_agent.tools.documents.attach import attach as attach, attachments as attachments
from forge_agent.tools.registry import tool_box as tool_box
from forge_agent.work.batch import Batch as Batch, open_batch as open_batch, run_batch as run_batch
from forge_agent.work.job import Job as Job, Tally as Tally, WorkOptions as WorkOptions

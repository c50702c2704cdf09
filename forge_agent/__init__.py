"""Smithy: an agent that builds agents, and checks them before it hands them over.

Each public name loads its module on first use. Type checkers read `__init__.pyi` instead.
"""

from importlib import import_module

_EXPORTS = {
    "agents.extensions": "Extension",
    "agents.folder.cases": "Case",
    "agents.folder.load": "AgentFolder load_agent",
    "agents.grants": "GrantsPending",
    "agents.harness.model": "open_model",
    "agents.host": "Grant Host",
    "agents.launch": "open_agent to_agent_config",
    "agents.mcp_server": "McpEndpoint mcp_server serve_http",
    "backbone.blueprint": (
        "AgentBlueprint BlueprintError ToolCollectionName agent_blueprint_schema deserialize_blueprint "
        "serialize_blueprint try_validate_blueprint validate_blueprint"
    ),
    "backbone.flags": (
        "FLAG_TABLE FlagError FlagReader Flags FlagSpec SmithyConfig SmithyFlagName read_flags"
    ),
    "backbone.knowledge": (
        "Guide GuideManifestEntry KnowledgeError KnowledgeManifest KnowledgePack load_knowledge"
    ),
    "backbone.ledger": "LedgerEntry LedgerSummary ToolEvent ToolLedger ToolTally",
    "backbone.merge": "AgentSpec define_agent",
    "backbone.profiles": "PROFILE_NAMES PROFILES AgentProfile ProfileName get_profile is_profile_name",
    "backbone.transcript": (
        "DEFAULT_SANITIZE_OPTIONS DEFAULT_VISITORS BlockVisitor RenderBlock RenderBlockKind RenderRole "
        "RenderTranscript RenderTurn SanitizeOptions TranscriptModel VisitContext VisitorTable "
        "format_transcript"
    ),
    "backbone.view": "ConsoleForgeView ForgeView",
    "builder.build": "Built build_agent",
    "builder.no_model.forge": "Forge ForgeOptions InterviewAnswers InterviewKey create_forge",
    "builder.options": "BuildOptions",
    "builder.plain_interview": "interview_agent",
    "builder.proof": "CaseResult Proof",
    "core.approval": "Answer Question pause_for_approval",
    "core.config": "Config",
    "core.errors": "Denied ModelError ModelUnavailable Paused SmithyError ToolError UsageError",
    "core.events": (
        "CallCounted CaseFinished Compacted Configured Corrected Ended Event FileChanged FileSeen "
        "ModelCalled Nested Notice Replied Resumed Spent SubagentCallFailed SubagentPaused Submitted "
        "TextStreamed ToolFinished ToolStarted ToolWaiting"
    ),
    "core.findings": "Finding Invalid",
    "core.memory": "FileMemory MemoryOwner MemoryStore",
    "core.pictures": "picture",
    "core.redaction": "Secrets find_secrets redact without_secrets",
    "core.tool": "Call Tool ToolBox",
    "core.turns": (
        "AssistantTurn Block CommandBlock DateBlock ImageBlock ProviderBlock TextBlock ThinkingBlock "
        "ToolCallBlock ToolResultBlock ToolTurn Turn UserTurn"
    ),
    "core.usage": "Usage",
    "evaluation.cases": "run_cases",
    "evaluation.results": "EvalOptions EvalResult",
    "exchange.export": "export_agent",
    "exchange.importing": "ImportResult import_agents",
    "exchange.request": "Export",
    "gate.gate": "Verdict check_agent",
    "gateway.model": "Model ModelOptions Request WrapperModel",
    "runtime.agent": "Agent create_agent",
    "runtime.config": "AgentConfig",
    "runtime.log": "RunLog",
    "runtime.reducer": "RunSnapshot WaitingCall replay",
    "tools.documents.attach": "attach attachments",
    "tools.registry": "tool_box",
    "work.batch": "Batch open_batch run_batch",
    "work.job": "Job Tally WorkOptions",
}
_MODULES = {name: module for module, names in _EXPORTS.items() for name in names.split()}

__all__ = sorted(_MODULES)


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__

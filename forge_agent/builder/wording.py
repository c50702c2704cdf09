"""Patterns for what a brief in English asks for and rules out. They are matched against lower case."""


def verbs(words: str) -> str:
    """A pattern for these verbs as orders ("fix") and as descriptions ("fixes")."""
    forms = (word[:-1] + "(?:y|ies)" if word.endswith("y") else f"{word}(?:e?s)?" for word in words.split())
    return rf"(?:{'|'.join(forms)})\b"


# "I want an agent that …", "A code reviewer which …"
OPENING = (
    r"\W*(?:please )?(?:(?:i (?:want|need|would like)|i'd like|build|create|make|give|you are)(?: me)? )?"
    r"(?:(?:an? )?(?P<kind>(?:[\w-]+ ){0,3}?)(?:agent|assistant|bot|helper|tool|something|someone)\b"
    r"|an? (?P<role>(?:[\w-]+ ){0,3}?[\w-]+(?:er|or|ist|yst))\b)(?: (?:that|which|who|to)\b)?"
)
# Where a verb is something for the agent to do, unlike "suggest fixes" or "code that deletes files".
_ACTION = (
    r"(?:^|[.,;:!\n] ?|\b(?:and|then|but|also|please|you|(?:it|you) (?:should|must|can|will|may)|it"
    r"|helps?(?: me| us)?(?: to)?|(?:job is|it|able) to) )(?:[-*] )?(?:\w+ly |auto-?|just |only )?"
)
_NOT_A_NOUN = r"(?! (?:that|which|in|to|of|since|from|for|on|by|is|are|and)\b| ?(?:[.,;]|$))"
EDIT = verbs(
    "fix repair refactor implement edit rename migrate upgrade bump patch reformat port modify tidy scaffold"
)
# These may as well be done to the answer: "format the results", "correct me", "extract the errors".
REWORK = verbs(
    "rewrite format convert remove delete update change correct resolve clean replace simplify optimize "
    "optimise apply document annotate maintain organize organise move improve increase extract split sort"
)
CREATE = verbs("write create generate add draft build keep save translate produce put store refresh bring")
_ARTEFACT = (
    r"\b(?:tests?|code(?:base)?(?! review)|docs|documentation|docstrings?|readme|changelog|files?|scripts?"
    r"|functions?|features?|endpoints?|components?|migrations?|modules?|types?|annotations|logging|imports"
    r"|classes|dependencies|conflicts|coverage|\w+\.(?:md|txt|py|[jt]sx?|toml|json|ya?ml))\b"
)
_OBJECT = (
    r"(?: (?!(?:of|about|on|from|for|track|as|with|by|your|answers?|findings|results|cite|list)\b)"
    rf"[\w'/-]+){{0,4}}? [\w./-]*?{_ARTEFACT}"
)
WRITES = (
    rf"{_ACTION}(?:{EDIT}{_NOT_A_NOUN}|(?:{CREATE}|{REWORK}){_OBJECT}"
    rf"|{verbs('remove delete update replace correct')} them\b"
    r"|(?:makes?|gets?) (?:[\w-]+ ){1,4}(?:pass|passing|green)\b)"
)
WRITING_ROLE = (
    r"\b(?:fixer|coder|coding|programmer|developer|refactoring|(?:test|docs?|documentation) writer)$"
)
ONLY_TELLS = rf"\W*{verbs('answer explain review summarize summarise help teach suggest')}"
RUNS = rf"{_ACTION}{verbs('run execute rerun benchmark compile')}"
WEB = (
    r"https?://|\b(?:internet|online(?! (?:store|shop|order|service))|websites?|urls?|news|arxiv|wikipedia"
    r"|web ?(?:search|pages?|research\w*)|the web(?! (?:app|server|ui|client|front|service)))\b"
)
CHANGES = (
    r"\b(?:git|diffs?|pull requests?|prs?|merge requests?|commits?|branch(?:es)?|staged|uncommitted"
    r"|changelog|release notes|what changed|(?:my|recent|code|the|latest) changes"
    r"|code review\w*|reviews? (?:my |the )?code)\b"
)
TABLES = r"\b(?:[ct]svs?|spreadsheets?)\b"

_NOT = r"\b(?:never|not|cannot|no|nor|avoids?|rather than|instead of)\b|n't\b"
_ADVICE = (
    r"\b(?:how|what|where|whether|which) (?:to|i|we|you)\b|\b(?:suggest|propose|recommend)s? "
    r"|\b(?:i|we)(?:'ll| will)\b|\bsuch as\b|\be\.g\. |\bfor example\b"
)
# What follows a negation, asks for advice, gives an example or is the user's own part, is no wish to act.
ASIDE = rf"(?:{_NOT}|{_ADVICE})(?:(?! but | then |\.\s)[^;\n])*|\bwithout\b(?:(?!\.\s)[^,;\n])*"
NEGATIVE_LEAD = rf"^(?=#|.*: ?$).*(?:{_NOT}|out of scope|forbidden|off[- ]limits|non-goals|\bdon'?ts\b)"
# In the lead of a list, these rule nothing out: "when the tests do not pass:", "do not forget to:".
IDLE_NEGATION = (
    r"\b(?:when\w*|if|unless)\b(?:(?!never|avoid|(?:not|n't) ?(?::|$))[^.,;:])*"
    r"|\bno-|(?:not|n't|never) (?:forget|ignore|skip)"
)
_TOUCH = r"(?:edit|modif|chang|writ|touch|alter|fix|delet|appl)\w*"
_DO_NOT_TOUCH = (
    rf"(?:{_NOT}|\bwithout\b)(?: (?:ever|make|making|any|allowed|to|file|be)){{0,3}}(?: \w+,| \w+ or){{0,3}}"
    rf" {_TOUCH}(?:, \w+|,? (?:or|and) \w+){{0,3}}(?: to)?"
)
_NO_EXCEPTION = (
    r"(?: (?:itself|yourself|at all|ever|in any way))? ?(?:[,;!)\n]|\.(?!\w)|$| (?:and|but|just|only)\b)"
)
_EVERYTHING = r"anything|a thing|it|them|(?:any |the |my |our |a )?(?:files?|repo\w*|codebase|project)"
FORBIDS_WRITING = (
    rf"{_DO_NOT_TOUCH}(?: (?:{_EVERYTHING}))?{_NO_EXCEPTION}"
    rf"|\bread[- ]?only\b|\b{_TOUCH} nothing\b|\b(?:report|suggest\w*)[- ]only\b"
    rf"|\bleave (?:everything|(?:all )?(?:{_EVERYTHING})) (?:untouched|unchanged|as (?:it is|they are))"
)
_WITHOUT = rf"(?:{_NOT}|\bwithout\b)(?:(?! but )[^.;\n]){{0,40}}?"
FORBIDS_RUNNING = (
    rf"{_WITHOUT}\b(?:shell|terminal|bash|(?:run|execut)\w* (?:anything|(?:any )?(?:commands|code)))\b"
    r"|\bno commands\b|\b(?:shell|terminal|commands)\b[^.;\n]{0,20} (?:is|are) (?:not|forbidden|off)\b"
)
FORBIDS_WEB = rf"{_WITHOUT}\b(?:internet|network|web|online)\b|\boffline\b"
# This still leaves room to write documents and tests.
FORBIDS_CODING = rf"{_DO_NOT_TOUCH}(?: (?:any|the|my|our|source))* (?:code|source|files){_NO_EXCEPTION}"

ENGLISH = r"\b(?:the|an?|and|that|for|of|to|my|our|with|it|them)\b"
FOREIGN = (
    r"\b(?:el|los|las|que|y|del|por|para|sin|les?|la|des|et|une?|pour|sans|der|die|das|und|den|nicht|ohne|ein\w*"
    r"|de|uma?|não|sem|il|che|non|het|een|niet)\b|[^\W\d_a-zà-ÿ]"
)

# The first profile whose pattern is found, among those that write and those that do not.
WRITERS = {
    "tester": (
        r"\b(?:fix|repair|writ|add|generat|creat|make|get)\w* (?:[\w-]+ ){0,3}(?:tests?|ci)\b|\bcoverage\b"
        r"|\b(?:failing|flaky|broken) tests?\b"
        r"|\b(?:tests?|test suite|pytest),? (?:\w+ )?(?:fix|writer|fail|break)"
    ),
    "writer": r"\b(?:docs|document\w*|docstrings?|readme|changelog|release notes|typos|tutorials?|blog)\b",
    "coder": r"",
}
READERS = {
    "reviewer": (
        r"\b(?:review\w*|audit\w*|critiques?|proofreads?|vulnerabilit\w+|checker|looks? over|makes? sure"
        r"|ensures?|verif(?:y|ies)|(?:checks?|scans?|inspects?) (?:that|whether|.{0,60}\b(?:for|against))"
        r"|(?:finds?|flags?|spots?|looks? for|points? out) (?:[\w-]+ ){0,3}"
        r"(?:bugs|problems|issues|mistakes))\b"
    ),
    "analyst": (
        rf"{TABLES}|\b(?:analyst|datasets?|logs|log files?|metrics|statistics|sales|revenue|expenses?|trends"
        r"|analy[sz]\w+ (?:[\w-]+ ){0,3}data)\b"
    ),
    "tester": r"\b(?:runs? (?:[\w-]+ ){0,2}tests?|pytest|(?:failing|flaky) tests?)\b",
    "writer": rf"{_ACTION}{verbs('write draft compose translate turn')}|\bwriter\b",
    "researcher": (
        r"\b(?:research\w*|answers?|questions?|explain\w*|summar\w+|finds?|search\w*|looks? up|compares?"
        r"|investigates?|tells?|lists?|understand|tracks?|digest|triages?)\b"
    ),
}

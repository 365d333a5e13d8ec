"""The model servers that an administrator can pick by name, and what any server's settings hold."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Final
from urllib.parse import urlsplit

PRINTABLE_ASCII = re.compile(r"[!-~]*")


@dataclass(frozen=True, slots=True)
class Provider:
    name: str
    base_url: str
    model: str
    # These turn thinking off or down: a table should not wait, or pay, for it.
    extra_body: Mapping[str, Any] = field(default_factory=dict)
    context_tokens: int = 16_384


_NO_THINKING = {"thinking": {"type": "disabled"}}
# Providers retire models. LiteLLM's model table gives the dates, so check it at each release.
PROVIDERS: Final = {
    "deepseek": Provider("DeepSeek", "https://api.deepseek.com/v1", "deepseek-flash", _NO_THINKING),
    "qwen": Provider(
        "Qwen",
        "https://dashscope.aliyuncs.com/compatible-mode/v1",
        "qwen3.7-plus",
        {"enable_thinking": False},
    ),
    "glm": Provider("GLM", "https://open.bigmodel.cn/api/paas/v4", "glm-4.7", _NO_THINKING),
    "kimi": Provider("Kimi", "https://api.moonshot.cn/v1", "kimi-k2.6", _NO_THINKING),
    "openai": Provider(
        "OpenAI", "https://api.openai.com/v1", "gpt-5.4-mini", {"reasoning_effort": "none"}
    ),
    "ollama": Provider(
        "Ollama", "http://localhost:11434/v1", "qwen3:8b", {"reasoning_effort": "none"}, 4096
    ),
    # It serves the model that it was started with, whatever the name.
    "llama.cpp": Provider(
        "llama.cpp",
        "http://localhost:8080/v1",
        "default",
        {"chat_template_kwargs": {"enable_thinking": False}},
    ),
}


def usual_extra_body(base_url: str, model: str) -> dict[str, Any]:
    """Only for a provider's own model: another may refuse the same fields."""
    found = (p for p in PROVIDERS.values() if (p.base_url, p.model) == (base_url, model))
    return next((dict(provider.extra_body) for provider in found), {})


def base_of(url: str) -> str:
    """Providers' docs often give the whole route."""
    return url.strip().rstrip("/").removesuffix("/chat/completions")


def is_plain_address(url: str) -> bool:
    """Django's own validator refuses a host with no dot, such as a container's name."""
    try:
        parts = urlsplit(url)
        reachable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        return False
    return bool(reachable and PRINTABLE_ASCII.fullmatch(url)) and not set("@?#") & set(url)

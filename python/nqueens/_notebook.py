"""Pictures and pages as a notebook's output."""

import base64
import html


def image(svg: str, title: str) -> str:
    """As an image, it shares no ids or styles with others, and survives an export to HTML."""
    data = base64.b64encode(svg.encode()).decode()
    return f'<img alt="{title}" src="data:image/svg+xml;base64,{data}">'


def framed(page: str, title: str, height: int) -> str:
    """In a frame, a whole page keeps its styles and scripts to itself."""
    return (
        f'<iframe title="{title}" sandbox="allow-scripts" style="width:100%;height:{height}px;'
        f'border:0;resize:vertical" srcdoc="{html.escape(page)}"></iframe>'
    )

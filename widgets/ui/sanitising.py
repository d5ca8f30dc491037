"""The HTML that an author may write in Markdown: as in JupyterLab, nothing that runs script."""

from justhtml import DEFAULT_POLICY, JustHTML, SanitizationPolicy, UrlPolicy, UrlRule

_TAGS = "abbr center dd del details dl dt figcaption figure font ins kbd q summary"
_STYLES = """background-color border border-radius color float font-family font-size font-style
    font-weight height margin max-width padding text-align text-decoration vertical-align width"""
_POLICY = SanitizationPolicy(
    allowed_tags={*DEFAULT_POLICY.allowed_tags, *_TAGS.split()},
    allowed_attributes={
        "*": {"align", "dir", "lang", "style", "title"},
        "a": {"href"},
        "details": {"open"},
        "font": {"color", "size"},
        "img": {"alt", "height", "src", "width"},
        "ol": {"start"},
        "td": {"colspan", "rowspan"},
        "th": {"colspan", "rowspan"},
    },
    allowed_css_properties=set(_STYLES.split()),
    url_policy=UrlPolicy(
        allow_rules={
            ("a", "href"): UrlRule(allowed_schemes={"http", "https", "mailto"}),
            ("img", "src"): UrlRule(allowed_schemes={"attachment", "data", "http", "https"}),
        }
    ),
    strip_invisible_unicode=False,  # emoji and some scripts need their joiners
)


def sanitised(html: str) -> str:
    return JustHTML(html, fragment=True, policy=_POLICY).to_html(pretty=False)

"""Recognise the class names of labels that certainly denote a vessel, and those that certainly do not."""

import re

_NEGATED_VESSEL = r"no[tn]?( ?a)? ?(ship|boat|vessel)s?"
# In both patterns the last word decides: "fishing boat" is a vessel, and "ship wake" is not.
_VESSEL_PATTERN = re.compile(
    r".*(ship|boat|vessel|barge|tanker|yacht|ferry|ferries|trawler|dinghy|dinghies|watercraft|hovercraft)s?"
    r"|(.* )?(cargo|tug|tow|fishing|passenger|sailing|pleasure|dredger|dredging|bulker|bulk|ro ?ro|freighter|liner"
    r"|kayak|canoe|skiff|raft|dhow|pirogue|catamaran|jet ?ski|frigate|destroyer|corvette|cruiser|submarine"
    r"|(bulk|aircraft|car|vehicle|ore|gas|lng|lpg) carrier|(pleasure|patrol|landing|high speed|small) craft)s?"
)
_NON_VESSEL_PATTERN = re.compile(
    rf"{_NEGATED_VESSEL}|(.* )?("
    r"background|negative|water|sea|land|island|rock|reef|ice|iceberg|cloud|wave|surf|wake|shadow|debris|buoy|ghost"
    r"|harbou?r|port|dock|pier|jetty|quay|bridge|dam|crane|platform|rig|turbine|windmill|building|chimney|structure"
    r"|(air)?plane|aircraft|airship|helicopter|helipad|airport|vehicle|car|truck|bus|person|people|swimmer|bird|whale"
    r"|roundabout|overpass|stadium|pool|diamond|\w*(court|field|station)|storage ?tank|service area"
    r")s?"
)


def _normalize_class_name(class_name: str) -> str:
    """Lower-case `class_name`, separate its words by spaces, and remove any leading or trailing number."""
    return re.sub(r"[-_ .]+", " ", class_name.lower()).strip(" 0123456789")


def is_non_vessel_class(class_name: str) -> bool:
    return bool(_NON_VESSEL_PATTERN.fullmatch(_normalize_class_name(class_name)))


def is_vessel_class(class_name: str) -> bool:
    return bool(_VESSEL_PATTERN.fullmatch(_normalize_class_name(class_name))) and not is_non_vessel_class(class_name)

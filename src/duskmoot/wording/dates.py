"""A moment in words, in the calendar that a browser shows to readers of that language."""

from datetime import datetime, timedelta

import jdatetime
from babel.dates import format_datetime, get_timezone_name

_PERSIAN_DIGITS = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")
_HALF_A_YEAR = timedelta(days=183)


def spell_moment(moment: datetime, language: str) -> str:
    """With its offset too, since a zone's name can be older than its rules."""

    def spelled(pattern: str) -> str:
        return str(format_datetime(moment, pattern, locale=language))

    if language == "fa":
        day = jdatetime.date.fromgregorian(date=moment.date())
        month = jdatetime.date.j_months_fa[day.month - 1]
        when = spelled(f"EEEE {day.day} {month} {day.year}، HH:mm").translate(_PERSIAN_DIGITS)
    elif language == "zh":
        when = spelled("y年M月d日EEEE HH:mm")
    else:
        when = spelled("EEEE d MMMM y, HH:mm")
    summer = _is_summer_time(moment)
    zone = get_timezone_name(
        moment, locale=language, zone_variant="daylight" if summer else "standard"
    )
    return f"{when} {zone} (UTC{spelled('xxx')})"


def _is_summer_time(moment: datetime) -> bool:
    """Ireland's law sets the clocks back in winter, where others set them forward in summer."""
    shift, later = (each.dst() or timedelta() for each in (moment, moment + _HALF_A_YEAR))
    return shift > min(later, timedelta())

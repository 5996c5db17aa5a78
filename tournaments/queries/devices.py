from django.db.models import Q

from tournaments.models import Device, Night, Role


def tablets(night: Night) -> dict[int, Device]:
    """Each table's tablet by the table's number: of two, the one heard last.

    One of the club's own that has stayed in the cupboard tonight isn't missed.
    """
    if not night.live:
        return {}
    in_use = Q(night=night) | Q(night=None, heard_at__gte=night.opened_at)
    found = Device.objects.filter(in_use, role=Role.TABLE).order_by("heard_at")
    return {device.table: device for device in found if device.table}

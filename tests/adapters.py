import ifaddr


def plug_in(monkeypatch, adapters):
    """Give the laptop these network adapters, as {name: address}, in place of its real ones."""
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

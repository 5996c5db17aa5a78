from django.urls import path

from tournaments.views.pairing import connect, devices, links

urlpatterns = [
    path("", links.home, name="home"),
    path("pair/<str:token>/", links.pair, name="pair"),
    path("code/", links.type_code, name="type-code"),
    path("tonight/connect/<int:number>/", connect.tablet, name="connect"),
    path("tonight/connect/<int:number>/renew/", connect.renew, name="renew-code"),
    path("tonight/connect/tv/", connect.board, name="connect-board"),
    path("tonight/connect/tv/renew/", connect.renew, name="renew-board-code"),
    path("settings/devices/", devices.devices, name="devices"),
    path("settings/devices/address/", connect.choose_address, name="choose-address"),
    path("settings/devices/firewall/", connect.open_firewall, name="open-firewall"),
    path("settings/devices/desk/", connect.second_desk, name="connect-desk"),
    path("settings/devices/<int:device_id>/disconnect/", devices.disconnect, name="disconnect"),
    path("settings/devices/<int:device_id>/keep/", devices.keep, name="keep-device"),
]

# A farmer who feeds every chicken and sells every egg that the market will take.
#
#     BOT_PASSWORD=... zuckerville bot [ADDRESS] --name FarmerBot -- python3 farmer.py
import json
import sys

for turn, line in enumerate(sys.stdin):  # One line of JSON comes each day.
    farm = json.loads(line).get("farm")
    if farm:
        print("buy grubs; sell eggs" if farm["maxDozens"] > 0 else "buy grubs")
    elif turn == 0:  # A round opens a farm for everybody. Outside one, open our own.
        print("farm start; buy grubs")
    else:
        break

# It reads all of its input before it prints anything, and starts again after a win.
lines=$(cat)
restart() { days=0 cash=0 ladder="1 5 5 25 50 250 100 500 250 999999"; }
restart
for line in $lines; do
  printf '[%d $%d] Command: ' $days $cash
  set -- $ladder
  case $line in
    quit) exit ;;
    mow) days=$((days + 1)) cash=$((cash + $1)) ;;
    upgrade) if [ $cash -ge $2 ]; then cash=$((cash - $2)) && shift 2 && ladder=$*; fi ;;
  esac
  if [ $1 = 250 ] && [ $cash -ge 1000 ]; then echo "You've won." && restart; fi
done

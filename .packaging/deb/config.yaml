# Referee's settings. /usr/share/doc/referee/config.example.yaml explains the
# others. After a change: sudo systemctl restart referee

# To fill this in: sudo referee setup --config /etc/referee/config.yaml
token: ""

# The service may write only under /var/lib/referee.
store: /var/lib/referee/referee.db

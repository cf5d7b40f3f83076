# The Debian package. release.sh sets the variables.
name: referee
version: ${VERSION}
arch: ${ARCH}
section: games
priority: optional
maintainer: Referee
description: |-
  maths strategy games for Discord, Matrix and a web classroom
  It referees and plays the games, gives hints, and runs lessons and tournaments.
depends: [adduser, ca-certificates]
contents:
  - {src: "${STAGE}/referee", dst: /usr/bin/referee, expand: true}
  - {src: referee.service, dst: /lib/systemd/system/referee.service, file_info: {mode: 0644}}
  # This file must never change, or dpkg would ask about it at an upgrade.
  - {src: config.yaml, dst: /etc/referee/config.yaml, type: config|noreplace, file_info: {mode: 0640}}
  - {src: "${STAGE}/THIRD-PARTY.txt", dst: /usr/share/doc/referee/copyright, expand: true}
  - {src: "${STAGE}/config.example.yaml", dst: /usr/share/doc/referee/config.example.yaml, expand: true}
  - {src: "${STAGE}/*.md", dst: /usr/share/doc/referee/, expand: true}
  - {src: "${STAGE}/docs", dst: /usr/share/doc/referee/docs, type: tree, expand: true}
  - {src: "${STAGE}/locales", dst: /usr/share/doc/referee/locales, type: tree, expand: true}
scripts:
  postinstall: postinst
  preremove: prerm
  postremove: postrm

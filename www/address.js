// Some hosts serve a folder's page at its address without the last slash, from which no relative
// address works. Redirecting could go round for ever, since others take that slash away.
if (!/(\/|\/index|\.html?)$/.test(location.pathname)) {
  history.replaceState(history.state, "", location.pathname + "/" + location.search + location.hash);
}

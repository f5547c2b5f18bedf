// The class report's search, filter, sort and place came in the address.
if (location.search) document.getElementById("back").href = "../index.html" + location.search;

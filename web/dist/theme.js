"use strict";(()=>{try{document.documentElement.dataset.theme=JSON.parse(localStorage.getItem("perils/v1/theme-shown")??'"dark"')}catch{}})();

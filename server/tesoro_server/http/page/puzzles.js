import{Ca as r}from"./page.js";var t={show:()=>null,speech:()=>""};r("puzzles",t);

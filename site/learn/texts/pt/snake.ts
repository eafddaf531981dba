import type { LessonText } from "../../outline.ts";

export const lesson: LessonText<"snake"> = {
  title: "Uma lista que rasteja",
  summary:
    "Uma cobra é uma fila. Veja-a crescer fazendo menos, virar sem se morder e achar a última célula livre.",
  sections: {
    board: {
      heading: "O tabuleiro como dados",
      before: [
        "Não há grade na memória do Snake. Cada célula tem um número, e a cobra é só uma lista deles, começando pela cabeça.",
      ],
      picture: "Um tabuleiro pequeno de células numeradas, com uma cobra e uma maçã.",
      task: "Vá até a maçã com os quatro botões e observe a lista. Depois troque para as idades.",
      after: [
        "Neste tabuleiro de dez colunas, ir para a direita soma 1 e descer soma 10. As células novas entram na lista pela frente e as velhas saem por trás, o que faz dela uma fila.",
        "Daria para guardar a mesma cobra do jeito contrário: uma grade em que cada célula traz a sua idade, o número de passos desde que a cabeça esteve ali. A idade de uma célula é exatamente o lugar dela na fila. Mas todas as idades teriam de aumentar a cada passo, enquanto a fila só muda nas pontas.",
      ],
    },
    grow: {
      heading: "Crescer é manter a cauda",
      before: [
        "Parece que a cobra inteira desliza para a frente. Na verdade, o meio nunca se move. Um passo põe uma célula diante da cabeça com `unshift` e tira uma da cauda com `pop`.",
      ],
      picture:
        "Uma cobra rastejando até uma maçã, com a célula mais nova marcada com +1 e a que ela deixou marcada com −1.",
      task: "Avance até a cobra chegar à maçã. Qual metade do passo desaparece?",
      after: [
        "Para crescer, a cobra simplesmente pula o `pop`. Note que o teste de batida vem primeiro, com a cauda ainda na lista. Por isso a célula da cauda é mortal, mesmo que a cauda estivesse prestes a sair dela.",
      ],
    },
    turns: {
      heading: "Por que só curvas em ângulo reto",
      before: [
        "Dar meia-volta jogaria a cabeça contra o pescoço, e virar para onde você já vai não é virar. Sobram duas teclas úteis, ambas em ângulo reto. As direções são numeradas de 0 a 3, em sentido horário a partir de cima, então um ângulo reto sempre vai de par para ímpar ou de ímpar para par.",
      ],
      picture: "Uma cobra que ia para a direita, depois de até duas teclas.",
      task: "Cima e depois Esquerda fazem um retorno. Agora tente Esquerda primeiro.",
      after: [
        "Há uma armadilha aqui. Se a tecla só mudasse a direção, um Cima e Esquerda rápidos entre dois passos passariam duas vezes no teste, e o passo seguinte iria direto no pescoço. Por isso a curva também dá um passo na hora. Assim a direção é sempre aquela em que a cobra de fato andou por último.",
      ],
    },
    timer: {
      heading: "O temporizador",
      before: [
        "Deixada em paz, a cobra dá um passo a cada 300 milissegundos. Mas uma curva dá um passo na hora. E se o passo normal estivesse prestes a acontecer?",
      ],
      picture:
        "Uma cobra sobre uma linha do tempo, com um ponto para cada passo e um anel para o toque na tecla.",
      task: "Arraste o toque na tecla pela linha e observe os passos que vêm depois.",
      after: [
        "Eles vão junto. Todo passo, seja qual for a causa, termina pondo `due` uma espera inteira à frente, e assim um segundo passo nunca pega você de surpresa. Não há `setInterval` para cancelar ou esquecer: o temporizador é um número no estado, e entre os passos o jogo não faz absolutamente nada.",
      ],
    },
    food: {
      heading: "Comida em um tabuleiro quase cheio",
      before: [
        "O jeito fácil de pôr a comida é chutar uma célula, e chutar de novo se a cobra estiver nela. No começo, o primeiro chute quase sempre serve. Depois são precisos cada vez mais, e no tabuleiro cheio o laço nunca termina: o jogo trava bem na hora em que você vence.",
      ],
      picture:
        "Uma cobra comprida que ocupa quase todo o tabuleiro. As células livres estão numeradas, e uma delas tem a maçã.",
      task: "Faça a cobra crescer até 60 células e veja quantos chutes seriam necessários.",
      after: [
        "Por isso o jogo lista as células livres e escolhe uma com um único sorteio. Todas têm a mesma chance, e o trabalho é o mesmo por mais cheio que o tabuleiro esteja. Uma lista vazia dá `null`, e é assim que as regras sabem que você venceu.",
      ],
    },
  },
};
